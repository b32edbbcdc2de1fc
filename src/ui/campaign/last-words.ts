/** What the campaign's voices say once the Counting House has fallen. */

export interface LastWord {
  readonly from: string;
  /** The mission at whose place the speaker is. */
  readonly at: string;
  readonly text: string;
}

// biome-ignore format: a table
export const LAST_WORDS: readonly LastWord[] = [
  { from: "Miller", at: "toll-bridge", text: "Ninety sacks went, and ninety came back, each with a docket. I have never been robbed so tidily. There is a pie on your seat." },
  { from: "Driver", at: "long-road", text: "We took the school its piano. Through the Narrows, with no brakes. It played most of the way." },
  { from: "Marigold", at: "deep-water", text: "Two sailings a day, and nothing to report. The passengers are wearing their hats on their heads." },
  { from: "Magpie", at: "one-for-sorrow", text: "Five for silver, six for gold. I had to look them up. The fins have all gone home, and my wall is very bare. Do call." },
  { from: "Wren", at: "final-account", text: "I found the Bursar on the beach, sitting on the ledgers to keep them dry. He asked me for a receipt. That is one more to me, so it is not a draw." },
  { from: "The Bursar", at: "school", text: "I am to sort the Orrin mail until the damage is paid off. The court made it four hundred years. I have checked, and it is four hundred and six. Of my wages I may keep a tenth." },
  { from: "Lantern", at: "last-lamp", text: "Nothing on my screen but weather. You may fly as high as you like now, Ridgeline. I am told there is a view." },
];

/** Beside the medals. */
export const POSTSCRIPT = {
  from: "Lantern",
  text: "Keep the bolts for that gun. The last page of the ledger is a list of branch offices.",
} as const;
