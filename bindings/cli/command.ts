// How a command states its arguments, once, for both the parser and the help.

/** 0 when clean, 1 on findings, 2 on bad usage, an unreadable file or nothing to check. */
export const Exit = { Clean: 0, Findings: 1, Trouble: 2 } as const;
export type Exit = (typeof Exit)[keyof typeof Exit];

/** A flag with neither `value` nor `choices` is a switch. */
export interface Flag {
  help: string;
  /** What the help calls the value, such as `FILE`. */
  value?: string;
  choices?: readonly string[];
  default?: string;
  required?: true;
  /** May be given several times, and arrives as a list. */
  repeats?: true;
}

export type Flags = Readonly<Record<string, Flag>>;

type Given<F extends Flag> = F extends { choices: readonly (infer Choice)[] } ? Choice : string;
type FlagValue<F extends Flag> = F extends { repeats: true }
  ? Given<F>[]
  : F extends { default: string } | { required: true }
    ? Given<F>
    : F extends { value: string } | { choices: readonly string[] }
      ? Given<F> | undefined
      : boolean;

export type FlagValues<F extends Flags> = { [Name in keyof F]: FlagValue<F[Name]> };

export interface Arguments<F extends Flags = Flags> {
  flags: FlagValues<F>;
  /** As many as `Command.operands` allows. */
  operands: string[];
  /** What follows `--`, if the command has a `trailing`. */
  trailing: string[];
}

export interface Command<F extends Flags = Flags> {
  /** As in a usage line, which also sets how many there may be: `FILE`, `[PATH...]`, `PROFILE OBSERVATIONS...`. */
  operands?: string;
  /** What follows `--`, such as `ADAPTER COMMAND...`. Without it, what follows `--` are operands. */
  trailing?: string;
  /** Paragraphs for the help, after the summary. They are wrapped. */
  details?: readonly string[];
  flags: F;
  /** Whole command lines. */
  examples?: readonly string[];
  run(given: Arguments<F>): Exit | Promise<Exit>;
}

/** Infers the type of each flag's value from its declaration. */
export function defineCommand<const F extends Flags>(command: Command<F>): Command {
  return command as unknown as Command;
}
