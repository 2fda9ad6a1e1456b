import { useCallback, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { saveFile } from "./files";
import type { Action, Host, Reply, Stepped } from "./host";

const PATIENCE_MS = 4000;

export type Send = <Answer = object>(action: Action) => Promise<Reply & Partial<Answer>>;

export interface Screen<View> {
  view: View;
  /** Sends an action and shows its refusal, if any. */
  act: Send;
  /** Sends a question whose refusal is not worth showing. */
  ask: Send;
  /** A refusal, or word that Python is silent. */
  problem: string | null;
  canShare: boolean;
  complain: (problem: string | null) => void;
}

export const accepted = (reply: Reply) => !reply.refused && !reply.stale;

export function useScreen<View extends Stepped>(host: Host<View>): Screen<View> {
  const [view, setView] = useState(host.view);
  const [refusal, setRefusal] = useState<{ text: string; step: number } | null>(null);
  const [unanswered, setUnanswered] = useState(0);
  const [silent, setSilent] = useState(false);
  const { step } = view;

  useLayoutEffect(() => {
    setView(host.view());
    return host.subscribe(() => setView(host.view()));
  }, [host]);

  const waiting = unanswered > 0;
  useEffect(() => {
    setSilent(false);
    if (!waiting) return;
    const timer = setTimeout(() => setSilent(true), host.starting ? 300 : PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [waiting, host]);

  const complain = useCallback(
    (text: string | null) => setRefusal(text ? { text, step } : null),
    [step],
  );

  const ask = useCallback(
    async (action: Action) => {
      setUnanswered((count) => count + 1);
      const reply = await host.send({ ...action, step });
      setUnanswered((count) => count - 1);
      return reply;
    },
    [host, step],
  );

  const act = useCallback(
    async (action: Action) => {
      const reply = await ask(action);
      complain(reply.refused ?? null);
      if (reply.file) saveFile(reply.file);
      if (reply.link) host.share?.(reply.link);
      return reply;
    },
    [ask, complain, host],
  );

  const problem = silent ? host.silence : refusal?.step === step ? refusal.text : null;
  return {
    view,
    act: act as Send,
    ask: ask as Send,
    problem,
    complain,
    canShare: Boolean(host.share),
  };
}
