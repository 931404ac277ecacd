import { useState } from "preact/hooks";
import { EmberwalkError, messageOf, type Problem } from "../core/error";

/** Work that takes a while, and may fail. */
export interface Task {
  /** Present while it runs. */
  running?: { label: string; fraction?: number };
  failed?: { title: string; problems: readonly Problem[] };
  /** Does nothing while another runs. `failure` is the title under which a failure is told. */
  run(label: string, failure: string, work: (show: ShowProgress) => Promise<unknown>): void;
  dismiss(): void;
}

type ShowProgress = (fraction: number) => void;

export function useTask(): Task {
  const [state, setState] = useState<Pick<Task, "running" | "failed">>({});
  return {
    ...state,
    run(label, title, work) {
      if (state.running) return;
      setState({ running: { label } });
      work((fraction) => setState({ running: { label, fraction } })).then(
        () => setState({}),
        (error: unknown) => setState({ failed: { title, problems: problemsIn(error) } }),
      );
    },
    dismiss: () => setState({}),
  };
}

export function problemsIn(error: unknown): readonly Problem[] {
  return error instanceof EmberwalkError ? error.problems : [{ message: messageOf(error) }];
}
