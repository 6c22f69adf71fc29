id: burn-from-some
profile: token
profile_version: "1.0"
title: A burn and its event
description: Carol burns 250 of Alice's 1000.
kind: event
method: burn-from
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
        right: { kind: literal, value: "750" }
    - id: allowance-left
      resource: { kind: allowance, from: alice, spender: carol }
      predicate:
        kind: equal
        left: { kind: read, method: allowance, args: [{ kind: actor, ref: alice }, { kind: actor, ref: carol }] }
        right: { kind: literal, value: "350" }
  events:
    required:
      - event: burn
        topics: [{ kind: literal, value: burn }, { kind: actor, ref: alice }]
        data: [{ kind: literal, value: "250" }]
    forbidden: []
  invariants: []
assertions: []
rationale: A burn that kept the allowance could be repeated without end.
references: []
