/** Something that was assumed about a file. With no options, the answer is a number. */
export interface Guess {
  key: string;
  label: string;
  value: string;
  options: { value: string; label: string }[];
}

/** The user's values for guesses, by their keys. */
export type Answers = Record<string, string>;
