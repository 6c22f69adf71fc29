id: burn-some
profile: token
profile_version: "1.0"
title: A burn and its event
description: Alice burns 250 of her 1000.
kind: event
method: burn
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: []
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  from: { kind: actor, ref: alice }
  amount: { kind: literal, value: "250" }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  state_assertions:
    - id: balance-of-alice
      resource: { kind: balance, account: alice }
      predicate:
        kind: equal
        left: { kind: read, method: balance, args: [{ kind: actor, ref: alice }] }
        right: { kind: literal, value: "750" }
  events:
    required:
      - event: burn
        topics: [{ kind: literal, value: burn }, { kind: actor, ref: alice }]
        data: [{ kind: literal, value: "250" }]
    forbidden: []
  invariants: []
assertions: []
rationale: Indexers learn of the lower supply only from the event.
references: []
