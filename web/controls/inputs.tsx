// Boxes that are typed in. Each reports a value once it is finished, by Enter or by leaving the box.
import { useLayoutEffect, useRef } from "preact/hooks";
import { notify } from "../state/notices.ts";
import { tidy } from "./numbers.ts";

interface TextBoxProps {
  label: string;
  value: string;
  onChange(value: string): void;
  placeholder?: string;
  class?: string;
  id?: string;
}

/** Leaves what is being typed alone while the page redraws, and shows the true value again once it is sent. */
function useTypedValue(value: string, onChange: (text: string) => void) {
  const ref = useRef<HTMLInputElement>(null);
  const latest = useRef(value);
  latest.current = value;
  const show = () => {
    if (!ref.current) return;
    ref.current.value = latest.current;
    delete ref.current.dataset.typing;
  };
  useLayoutEffect(show, [value]);
  const send = () => {
    if (!ref.current || ref.current.value === latest.current) return;
    onChange(ref.current.value);
    show();
  };
  return {
    ref,
    onInput: () => ref.current?.setAttribute("data-typing", ""),
    onChange: send,
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Enter") send();
      if (event.key === "Escape") show();
    },
  };
}

export function TextBox({ label, value, onChange, class: extra = "", ...rest }: TextBoxProps) {
  const typed = useTypedValue(value, onChange);
  return (
    <input
      type="text"
      class={`box ${extra}`}
      aria-label={label}
      autocomplete="off"
      spellcheck={false}
      {...typed}
      {...rest}
    />
  );
}

interface NumberBoxProps {
  label: string;
  value: number;
  onChange(value: number): void;
  min?: number;
  max?: number;
  /** What the arrow keys add. Any number in range can be typed, unless `whole` is set. */
  step?: number;
  whole?: boolean;
  unit?: string;
}

export function NumberBox(props: NumberBoxProps) {
  const { label, value, onChange, min = -Infinity, max = Infinity, step = 1, whole, unit } = props;
  const typed = useTypedValue(String(tidy(value, 8)), (text) => {
    const number = text.trim() === "" ? Number.NaN : Number(text);
    if (number >= min && number <= max) return onChange(whole ? Math.round(number) : number);
    const range = Number.isFinite(max - min) ? ` from ${min.toLocaleString("en")} to ${max.toLocaleString("en")}` : "";
    notify(`${label} must be a number${range}.`, { tone: "error" });
  });
  function onKeyDown(event: KeyboardEvent): void {
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    typed.onKeyDown(event);
    if (!direction) return;
    event.preventDefault();
    onChange(Math.min(max, Math.max(min, tidy(value + direction * step * (event.shiftKey ? 10 : 1), 8))));
  }
  return (
    <span class="number-box">
      <input type="number" step="any" aria-label={label} {...typed} onKeyDown={onKeyDown} />
      {unit && <span class="unit">{unit}</span>}
    </span>
  );
}
