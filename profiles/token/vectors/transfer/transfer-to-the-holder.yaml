id: transfer-to-the-holder
profile: token
profile_version: "1.0"
title: A transfer to the holder
description: Alice sends 250 of her 1000 to Alice.
kind: state
method: transfer
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: []
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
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
        right: { kind: literal, value: "1000" }
  events:
    required:
      - event: transfer
        topics: [{ kind: literal, value: transfer }, { kind: actor, ref: alice }, { kind: actor, ref: alice }]
        data: [{ kind: literal, value: "250" }]
    forbidden: []
  invariants: []
assertions: []
rationale: Reading both balances before writing either would mint the amount.
references: []
