// The editor for a solver's source.
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { EditorState } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';

/** @param {HTMLElement} parent @param {() => void} onChange @param {() => void} onRun */
export function makeCodeEditor(parent, onChange, onRun) {
  const view = new EditorView({ parent });
  return {
    text: () => view.state.doc.toString(),
    /** Starts afresh. @param {string} doc @param {string} language */
    open: (doc, language) => view.setState(EditorState.create({
      doc,
      extensions: [
        EditorView.lineWrapping, lineNumbers(), history(), bracketMatching(), indentOnInput(), highlightActiveLine(), syntaxHighlighting(classHighlighter),
        language === 'py' ? [python(), indentUnit.of('    ')] : javascript(),
        keymap.of([{ key: 'Mod-Enter', run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        EditorView.contentAttributes.of({ 'aria-label': 'Your solver' }),
        EditorView.updateListener.of((update) => update.docChanged && onChange()),
      ],
    })),
    /** Undo brings the old text back. @param {string} insert */
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    /** @param {number} number */
    showLine(number) {
      const { from, to } = view.state.doc.line(Math.min(number, view.state.doc.lines));
      view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
      view.focus();
    },
  };
}
