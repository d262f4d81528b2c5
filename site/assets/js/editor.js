import * as cm from "../vendor/codemirror.js";
import { words } from "./page.js";
import { LONGEST_ANSWER } from "./storage.js";

// Puts an editor in `place`. Its colours are in css/code.css, so that they follow the theme.
export function edit(place, text, { wrap, onChange, onRun, onTooLong }) {
  const run = () => (onRun(), true);
  const fits = (change) => change.newDoc.length <= LONGEST_ANSWER || (onTooLong(), false);
  let replacing = false;
  const view = new cm.EditorView({
    doc: text,
    extensions: [
      cm.lineNumbers(),
      cm.history(),
      cm.python(),
      cm.indentUnit.of("    "),
      cm.indentOnInput(),
      cm.bracketMatching(),
      cm.closeBrackets(),
      cm.highlightSpecialChars(),
      cm.syntaxHighlighting(cm.classHighlighter),
      // A wrapped line of Python would seem to have lost its indentation.
      wrap ? cm.EditorView.lineWrapping : [],
      cm.EditorState.changeFilter.of(fits),
      cm.keymap.of([
        { key: "Shift-Enter", run },
        { key: "Mod-Enter", run },
        ...cm.closeBracketsKeymap,
        ...cm.defaultKeymap,
        ...cm.historyKeymap,
        cm.indentWithTab,
      ]),
      cm.EditorView.contentAttributes.of({ "aria-label": words.editor, tabindex: "0" }),
      cm.EditorView.updateListener.of((update) => update.docChanged && !replacing && onChange(update.state.doc.toString())),
    ],
  });
  place.replaceChildren(view.dom);
  return {
    focus: () => view.focus(),
    replace(insert) {
      if (insert === view.state.doc.toString()) return;
      replacing = true;
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
      replacing = false;
    },
  };
}
