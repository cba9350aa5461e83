/** Where the focused control has gone or been disabled, focuses the first match of `selector`. */
export function rescueFocus(selector = "h1:not(.covered *)"): void {
  if (!document.activeElement?.matches("body, :disabled, dialog:not([open]) *")) return;
  const target = document.querySelector<HTMLElement>(selector);
  if (target?.matches("h1")) target.tabIndex = -1;
  target?.focus();
}
