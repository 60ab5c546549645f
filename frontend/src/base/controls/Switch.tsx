import { Icon } from "../art/Icon";

interface Props {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, onChange }: Props) {
  return (
    <button type="button" class="button switch" role="switch" aria-checked={on} onClick={() => onChange(!on)}>
      <i>{on && <Icon name="check" />}</i>
      {label}
    </button>
  );
}
