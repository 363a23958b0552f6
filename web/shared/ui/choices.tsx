import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { classes } from "../browser";

export interface Option<T> {
  value: T;
  label: ComponentChildren;
  disabled?: boolean;
}

interface ChoiceProps<T> {
  label: string;
  options: readonly Option<T>[];
  value: T | null;
  onChange: (value: T) => void;
}

interface FieldProps {
  hideLabel?: boolean;
  /** A line under the control, such as what the chosen option means. */
  hint?: ComponentChildren;
}

/** One of a few, all in sight. */
export function Segmented<T>({
  label,
  hideLabel,
  hint,
  options,
  value,
  onChange,
}: ChoiceProps<T> & FieldProps) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="segmented">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={group}
              value={String(option.value)}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => onChange(option.value)}
            />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}

/** One of many, in a drop-down list. */
export function Select<T>({ label, hideLabel, hint, options, value, onChange }: ChoiceProps<T> & FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => {
          const option = options[currentTarget.selectedIndex];
          if (option) onChange(option.value);
        }}
      >
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)} disabled={option.disabled}>
            {option.label}
          </option>
        ))}
      </select>
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

interface SwitchProps {
  label: ComponentChildren;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

/** Tabs with the chosen one's panel as `children`. */
export function Tabs<T>(props: ChoiceProps<T> & { class?: string; children: ComponentChildren }) {
  const { label, options, value, onChange } = props;
  const id = useId();
  const chosen = options.findIndex((option) => option.value === value);
  function move(event: KeyboardEvent) {
    const to = { ArrowLeft: chosen - 1, ArrowRight: chosen + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const place = (to + options.length) % options.length;
    const option = options[place];
    if (!option || option.disabled) return;
    onChange(option.value);
    document.getElementById(`${id}-${place}`)?.focus();
  }
  return (
    <div class={classes("tabs", props.class)}>
      <div class="tab-list" role="tablist" aria-label={label} onKeyDown={move}>
        {options.map((option, place) => (
          <button
            key={String(option.value)}
            id={`${id}-${place}`}
            type="button"
            role="tab"
            data-tab={String(option.value)}
            aria-selected={place === chosen}
            aria-controls={id}
            tabIndex={place === Math.max(chosen, 0) ? 0 : -1}
            disabled={option.disabled}
            onClick={() => onChange(option.value)}
          >
            {option.label}
          </button>
        ))}
      </div>
      <div id={id} class="tab-panel" role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {props.children}
      </div>
    </div>
  );
}
