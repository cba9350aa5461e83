import type { JSX } from "preact";

interface Props {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: Props): JSX.Element {
  return (
    <label class="setting">
      {label}
      <input type="checkbox" checked={on} onChange={() => onChange(!on)} />
    </label>
  );
}
