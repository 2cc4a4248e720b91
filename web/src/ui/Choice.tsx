import type { VNode } from "preact";

interface Props<Value extends string> {
  label: string;
  names: Record<Value, string>;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** A row of radio buttons. */
export function Choice<Value extends string>({ label, names, value, onChange }: Props<Value>): VNode {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      {(Object.keys(names) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
          {names[option]}
        </label>
      ))}
    </fieldset>
  );
}
