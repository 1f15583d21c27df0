import { proposeRuns } from "../../course/consent.ts";
import type { RunSpec } from "../../lab/protocol.ts";
import { reasonOf, UserError } from "../../text/message.ts";
import type { Consent } from "./state.ts";
import type { Store } from "./store.ts";

export function dropConsent(store: Store, page: Consent["page"]): void {
  if (store.state.consent?.page !== page) return;
  store.proposing?.abort();
  store.update({ consent: undefined });
}

/** Starts the runs at once, unless they are for the user's own Redis: then only after `:yes`. */
export function startWithConsent(
  store: Store,
  page: Consent["page"],
  specs: readonly RunSpec[],
  start: (specs: readonly RunSpec[]) => void,
): void {
  if (store.state.settings.backend !== "url") return start(specs);
  store.proposing?.abort();
  const { signal } = (store.proposing = new AbortController());
  const show = (consent: Omit<Consent, "page">): void => {
    if (!signal.aborted) store.update({ consent: { page, ...consent } });
  };
  show({});
  proposeRuns(specs, () => {}, signal).then(
    (proposal) => {
      show({ text: proposal.text, accept: () => start(proposal.specs) });
      if (store.state.settings.yes && !signal.aborted) giveConsent(store);
    },
    (error: unknown) => show({ failure: reasonOf(error) }),
  );
}

export function giveConsent(store: Store): void {
  const accept = store.state.consent?.accept;
  if (!accept) throw new UserError("ui.consent.nothingAsked");
  store.update({ consent: undefined });
  accept();
}
