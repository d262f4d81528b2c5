import { buttons, toggled } from "../controls.js";
import { code, h, plain } from "../dom.js";
import { badge, bars, bubble, button, card, chip, icon, legend, note, tabs, track } from "../parts.js";

// Full-width punctuation brings its own space.
const gap = (sentence) => (/[。！？]$/.test(sentence) ? "" : " ");

const TONES = { kept: "good", blurred: "warn", lost: "bad", reloaded: "accent" };
const ICONS = { kept: "check", blurred: "assumed", lost: "cross", reloaded: "file" };
const FILES = { claude_md: "CLAUDE.md", progress_md: "PROGRESS.md" };

export const start = ({ values }) => ({ revealed: !values.guess, round: values.rounds - 1, guesses: {}, watching: false });

// Guesses are about one summary, so any change ends them.
export const refresh = (state, frame, previous) => (frame.values.scenario === previous.values.scenario ? { guesses: {} } : start(frame));

export function draw(ctx) {
  const { data, state } = ctx;
  const round = state.revealed ? data.rounds[state.round] : null;
  const steer = steering(ctx);
  return [
    h("p.lead", data.intro),
    round && roundBar(ctx),
    h("div.cols.pair", transcript(ctx, round), round ? h("div.stack", steer, summary(ctx, round)) : guessing(ctx)),
    round && [ledger(ctx, round), afterwards(ctx, round), reloads(ctx, round)],
  ];
}

function mark({ data }, id, round) {
  const fate = round?.facts[id].fate;
  const fact = data.facts.find((one) => one.id === id);
  return h("span.mark", { class: TONES[fate], title: fate && data.words.fates[fate] }, fact.mark, fate && icon(ICONS[fate]));
}

function transcript(ctx, round) {
  const { words } = ctx.data;
  const line = ({ role, text, turn, facts }) =>
    role === "tool"
      ? h("p.calls", text)
      : bubble({ role, who: words[role], meta: turn }, text, h("span.marks", facts.map((id) => mark(ctx, id, round))));
  return card(words.transcript, h("div.chat.transcript", { tabindex: 0, role: "group", "aria-label": words.transcript }, ctx.data.transcript.map(line)));
}

function guessing(ctx) {
  const { data, state } = ctx;
  const fates = (fact) => ["kept", fact.reason && "blurred", "lost"].filter(Boolean).map((value) => ({ value, label: data.words.fates[value] }));
  const guess = (fact) =>
    buttons("segments", fact.text, fates(fact), (fate) => state.guesses[fact.id] === fate, (fate) => ctx.update({ guesses: { ...state.guesses, [fact.id]: fate } }));
  const row = (fact) => h("li", mark(ctx, fact.id), h("div", h("p", fact.text, gap(fact.text), h("span.muted", fact.reason)), guess(fact)));
  const reveal = () => {
    ctx.update({ revealed: true });
    ctx.focus(".rounds");
  };
  return card(data.words.ask, h("ul.guesses", data.facts.map(row)), button(data.words.reveal, reveal, { primary: true, icon: "eye" }));
}

function roundBar(ctx) {
  const { data, state } = ctx;
  const go = (round) => ctx.update({ round });
  const last = state.round === data.rounds.length - 1;
  return h(
    "div.rounds",
    h("span.muted", data.words.rounds),
    tabs(data.rounds.map(({ label }, id) => ({ id, label })), state.round, go, data.words.rounds),
    button(data.words.again, () => last || go(state.round + 1), { icon: "plus", "aria-disabled": last }),
    ctx.exposed("seed") && button(ctx.spec("seed").label, () => ctx.set({ seed: data.next_seed }), { icon: "restart" }),
  );
}

function steering(ctx) {
  const { steering: found, words } = ctx.data;
  // Asking for a control takes it out of the top bar, whether or not it is shown yet.
  const [mode, focus, own] = ["mode", "focus", "summary", "seed"].map(ctx.control);
  const chosen = ctx.values.mode;
  const match = (one) => h("li", one.words.map((word) => chip(plain(word), "accent")), h("span", one.text));
  const content = [
    mode,
    (chosen === "focus" || !mode) && (focus ?? (chosen === "focus" && h("p", code("/compact"), " ", plain(ctx.values.focus)))),
    (chosen === "own" || !mode) && own,
    found.budget && h("p.small.muted", found.budget),
    found.hint && note("accent", found.hint),
    found.matched.length > 0 && h("div.matched", h("p.small", h("b", words.matched), " ", badge(found.badge)), h("ul", found.matched.map(match))),
  ].filter(Boolean);
  return content.length > 0 && h("div.card.stack.steering", content);
}

function summary(ctx, round) {
  const { words } = ctx.data;
  const line = (one) => h("li", { key: one.id }, mark(ctx, one.id, round), h("span", one.text, gap(one.text), one.reason));
  const sections = round.summary.map((section) => h("div", h("p.heading", section.heading), h("ul", section.lines.map(line))));
  return h(
    "div.card.stack.summary",
    h("p.card-title.split", h("span", words.summary), chip(round.summary_size)),
    round.own ? h("p.own", plain(round.own)) : sections.length > 0 ? sections : h("p.muted", words.empty),
    round.own === null && h("p.small.muted", words.rest),
  );
}

function ledger(ctx, round) {
  const { data, state, values } = ctx;
  const { words } = data;
  const guesses = state.round === ctx.frame.values.rounds - 1 ? state.guesses : {};
  const isRight = (id) => guesses[id] === round.facts[id].fate.replace("reloaded", "kept");
  const files = Object.keys(FILES).filter(ctx.exposed);
  const pin = (fact, name) => {
    const onclick = () => ctx.set({ [name]: toggled(values[name], fact.id) });
    return h("button", { type: "button", "aria-pressed": values[name].includes(fact.id), onclick }, code(FILES[name]));
  };
  const row = (fact) => {
    const { fate, share, survival } = round.facts[fact.id];
    const guess = guesses[fact.id];
    return h(
      "li.fact",
      { key: fact.id, "data-fact": fact.id, "data-fate": fate },
      h("span.fate", { class: TONES[fate] }, fact.mark, icon(ICONS[fate]), words.fates[fate]),
      h(
        "div.said",
        h("p", h("span.statement", fact.text), gap(fact.text), h("span.reason", fact.reason)),
        h(
          "p.about",
          h("span", fact.kind, " · ", fact.turn),
          guess && chip([icon(isRight(fact.id) ? "check" : "cross"), words.guessed, ": ", words.fates[guess]], isRight(fact.id) ? "good" : "bad"),
          files.length > 0 && h("span.toggles", { role: "group", "aria-label": `${words.save}: ${fact.text}` }, h("span", words.save), files.map((name) => pin(fact, name))),
        ),
      ),
      h("span.odds", { title: words.survival }, track({ color: "3", share }), h("span.num", survival)),
    );
  };
  const guessed = Object.keys(guesses);
  return h(
    "div.card.stack",
    h("p.split", h("b", words.facts), guessed.length > 0 && chip(data.scores[guessed.filter(isRight).length], "accent"), h("span.small.muted", words.survival)),
    h("ul.ledger", data.facts.map(row)),
    state.round > 0 && h("p.small.muted", words.between),
  );
}

function afterwards(ctx, round) {
  const { words } = ctx.data;
  const watch = () => {
    ctx.update({ watching: true });
    ctx.focus(".afterwards");
  };
  if (!ctx.state.watching) return h("div.row", button(words.next, watch, { primary: true, icon: "play" }));
  const failure = (one, i) => [
    one.turn !== round.failures[i - 1]?.turn && bubble({ role: "user", who: words.user, meta: one.turn }, one.prompt),
    h("div.failure", note("bad", h("p", h("b", one.wrong)), h("p.small", one.trace), h("p", mark(ctx, one.id, round), " ", one.missing))),
  ];
  return h(
    "div.afterwards.card.stack",
    h("p.card-title", words.afterwards),
    round.failures.length > 0 ? h("div.chat", round.failures.map(failure)) : note("", round.fine),
  );
}

function reloads({ data }, round) {
  const group = (one) => h("li", icon(one.gone ? "cross" : "check"), h("div", h("p.small", one.label), h("p.names", one.names)));
  return card(data.words.reloads, h("p", round.size), bars(round.bars), legend(round.legend), h("ul.reloads", round.reloads.map(group)));
}
