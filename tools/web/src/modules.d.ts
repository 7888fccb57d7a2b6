// What bundle.js provides.
declare module 'puzzlesat-core' {
  export default function instantiate(settings: { wasmBinary: ArrayBuffer }): Promise<any>;
}
declare module '*.py' {
  const text: string;
  export default text;
}
