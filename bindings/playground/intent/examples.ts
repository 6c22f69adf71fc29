export const EXAMPLES: Readonly<Record<string, string>> = {
  "Text that reaches no field": `---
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
`,
  "A sound file": `---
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

- [ ] The page follows the system's setting
- [ ] A reader can override it, and the choice is kept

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
  "Slips in the frontmatter": `---
id: search
status: draft
objective: Find bug #12 by its number
constraint:
  - Results come within a second
outcomes:
  - Latency: under 200 ms
---
`,
};
