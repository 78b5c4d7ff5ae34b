/**
 * Gives a function that has `callback` called a tenth of a second after the last call to it.
 * Scripts have no timers, but a button's animated click is one. It ends with the dialog.
 */
export function delayed(dialog: Dialog, callback: () => void): () => void {
  const button = dialog.addButton("");
  button.visible = false;
  button.autoDefault = false;
  button.clicked.connect(callback);
  return () => button.animateClick();
}
