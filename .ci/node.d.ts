// What the JavaScript driver takes from Node, whose own declarations not every package has.
declare const process: any, Buffer: any, require: any;
declare module 'fs';
declare module 'module';
declare module 'path';
declare module 'util';
declare module 'vm';
