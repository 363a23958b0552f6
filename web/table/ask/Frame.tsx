import type { ComponentChildren } from "preact";
import { classes, SeatMarker } from "../../shared";
import "../styles/prompt.css";
import "../styles/answers.css";
import "../styles/pot.css";
import "../styles/curtain.css";
import "../styles/prompt-room.css";

interface Props {
  /** What is going on, for styles and for programs that drive the page. */
  state: "asking" | "waiting" | "scene" | "handing-over" | "curtain" | "over";
  seats?: readonly number[];
  /** A line above the title: whose turn it is. */
  lead?: string;
  title: string;
  /** Stands beside the title. */
  control?: ComponentChildren;
  actions?: ComponentChildren;
  dialog?: boolean;
  data?: Record<string, string | boolean | undefined | null>;
  children?: ComponentChildren;
}

/** The one place that always says whose turn it is and what is asked. */
export function Frame({ state, seats = [], lead, title, control, actions, dialog, data, children }: Props) {
  return (
    <section
      class={classes("prompt", `prompt-${state}`)}
      role={dialog ? "dialog" : undefined}
      aria-labelledby="question"
      data-area="prompt"
      data-state={state}
      {...data}
    >
      <div class="prompt-head">
        {seats.length > 0 && (
          <span class="prompt-seats">
            {seats.map((seat) => (
              <SeatMarker key={seat} seat={seat} size={30} silent />
            ))}
          </span>
        )}
        <div class="prompt-words">
          {lead && <p class="prompt-lead">{lead}</p>}
          <h2 id="question" tabIndex={-1}>
            {title}
          </h2>
        </div>
        {control}
      </div>
      {children && <div class="prompt-body">{children}</div>}
      {actions && <div class="prompt-actions">{actions}</div>}
    </section>
  );
}
