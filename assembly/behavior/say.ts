/** Puts its arguments in the places of `{}`. A call of this takes less room in the binary than a template literal. */
export function say(
  template: string,
  first: string,
  second: string = "",
  third: string = "",
  fourth: string = "",
): string {
  const gap = template.indexOf("{}");
  if (gap < 0) return template;
  return template.substring(0, gap) + first + say(template.substring(gap + 2), second, third, fourth);
}
