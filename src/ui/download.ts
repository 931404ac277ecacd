/** Long enough for the user to answer a "Save as" dialog. */
const LINK_LIFE_MILLISECONDS = 10 * 60 * 1000;

/** Has the browser save a file, as it does any download. */
export function downloadFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), LINK_LIFE_MILLISECONDS);
}
