import type { JSX } from "preact";

interface Props {
  label: string;
  help?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, help, on, onChange }: Props): JSX.Element {
  return (
    <label class="setting">
      <span>
        {label} {help && <small>{help}</small>}
      </span>
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}
