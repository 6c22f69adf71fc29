id: transfer-from-to-the-holder
profile: token
profile_version: "1.0"
title: A transfer to the holder
description: Carol sends 250 of Alice's 1000 to Alice.
kind: state
method: transfer-from
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: [{ from: alice, spender: carol, amount: "600", live_until_ledger: 1050 }]
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: alice }
  amount: { kind: literal, value: "250" }
authorization: { actors: [carol], expected: accepted }
expected:
  outcome: success
  state_assertions:
    - id: balance-of-alice
      resource: { kind: balance, account: alice }
      predicate:
        kind: equal
        left: { kind: read, method: balance, args: [{ kind: actor, ref: alice }] }
        right: { kind: literal, value: "1000" }
    - id: allowance-left
      resource: { kind: allowance, from: alice, spender: carol }
      predicate:
        kind: equal
        left: { kind: read, method: allowance, args: [{ kind: actor, ref: alice }, { kind: actor, ref: carol }] }
        right: { kind: literal, value: "350" }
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
