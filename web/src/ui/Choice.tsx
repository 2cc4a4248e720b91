import type { VNode } from "preact";

interface Props<Value extends string> {
  label: string;
  options: readonly Value[];
  name(option: Value): string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A row of radio buttons. */
export function Choice<Value extends string>({ label, options, name, value, onChange }: Props<Value>): VNode {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
          {name(option)}
        </label>
      ))}
    </fieldset>
  );
}
