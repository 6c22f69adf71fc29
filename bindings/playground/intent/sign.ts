/** Carries "this text is ignored" through the renderer. It is a noncharacter, so no real text needs it. */
export const IGNORED_SIGN = "\ufdd0";
