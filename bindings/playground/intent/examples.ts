import type { Example } from "../tab.js";

export const TEMPLATE = `---
id: my-change
status: draft
---

# Title

## Objective

## Outcomes

## Constraints

## Edge Cases

## Verification
`;

export const EXAMPLES: readonly Example[] = [
  {
    title: "Text that reaches no field",
    detail: "A rule written as prose, half an edge case, and a section of notes",
    text: `---
id: refunds
status: Draft
---

# Self-service refunds

## Objective

Let a customer undo an order without writing to support.

## Outcomes

1. A refund is issued within a minute,
   and only after the parcel is scanned

## Constraints

Never refund the same order twice.

## Edge Cases

- https://pay.example is down -> queue the refund
- The clock jumps at 02:00

## Notes

Finance has yet to agree.
`,
  },
  {
    title: "A sound file",
    detail: "Nothing is lost, and all six gates pass",
    text: `---
id: dark-mode
status: approved
evidence:
  - type: request
    excerpt: The white page keeps me awake.
    anchors: ["outcome:0"]
---

# Dark mode

## Objective

Readers at night want a page that does not light up the room.

## Outcomes

- [ ] The page turns dark within a second of the system
- [ ] A reader can override it, and the choice is kept

## Constraints

- The page must not flash white while it loads

## Scope

**In scope:**
- The reading view

**Out of scope:**
- Emails

## Edge Cases

- **A picture has no background**: show it on white

## Verification

- **Manual check**: switch the system's setting while the page is open
`,
  },
  {
    title: "Slips in the frontmatter",
    detail: "YAML that is valid, and says something else than was meant",
    text: `---
id: search
status: draft
objective: Find bug #12 by its number
constraint:
  - Results come within a second
outcomes:
  - Latency: under 200 ms
---
`,
  },
];
