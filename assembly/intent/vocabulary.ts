// The files of `words/`. Each says at its top what it is for.
import * as words from "../generated/words";
import { WordList } from "./word-list";

export const AMOUNTS = new WordList(words.AMOUNTS_ADDRESS, words.AMOUNTS_LENGTH, false);
export const COMMANDS = new WordList(words.COMMANDS_ADDRESS, words.COMMANDS_LENGTH, false);
export const DANGLING = new WordList(words.DANGLING_ADDRESS, words.DANGLING_LENGTH, false);
export const EVASIONS = new WordList(words.EVASIONS_ADDRESS, words.EVASIONS_LENGTH);
export const FILLER = new WordList(words.FILLER_ADDRESS, words.FILLER_LENGTH);
export const FOREIGN = new WordList(words.FOREIGN_ADDRESS, words.FOREIGN_LENGTH, false);
export const GAUGES = new WordList(words.GAUGES_ADDRESS, words.GAUGES_LENGTH);
export const GRAMMAR = new WordList(words.GRAMMAR_ADDRESS, words.GRAMMAR_LENGTH, false);
export const HABITS = new WordList(words.HABITS_ADDRESS, words.HABITS_LENGTH, false);
export const MARKERS = new WordList(words.MARKERS_ADDRESS, words.MARKERS_LENGTH, false);
export const NEEDS = new WordList(words.NEEDS_ADDRESS, words.NEEDS_LENGTH);
export const NEGATIONS = new WordList(words.NEGATIONS_ADDRESS, words.NEGATIONS_LENGTH, false);
export const PEOPLE = new WordList(words.PEOPLE_ADDRESS, words.PEOPLE_LENGTH);
export const PLACEHOLDERS = new WordList(words.PLACEHOLDERS_ADDRESS, words.PLACEHOLDERS_LENGTH, false);
export const PRAISE = new WordList(words.PRAISE_ADDRESS, words.PRAISE_LENGTH);
export const PROVISOS = new WordList(words.PROVISOS_ADDRESS, words.PROVISOS_LENGTH, false);
export const QUALITIES = new WordList(words.QUALITIES_ADDRESS, words.QUALITIES_LENGTH);
export const THINGS = new WordList(words.THINGS_ADDRESS, words.THINGS_LENGTH);
export const VAGUE = new WordList(words.VAGUE_ADDRESS, words.VAGUE_LENGTH);
export const VERBS = new WordList(words.VERBS_ADDRESS, words.VERBS_LENGTH, false);
