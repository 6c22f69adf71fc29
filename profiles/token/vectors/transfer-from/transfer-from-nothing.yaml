id: transfer-from-nothing
profile: token
profile_version: "1.0"
title: A transfer of nothing
description: Carol sends 0 to Bob, without any allowance.
kind: boundary
method: transfer-from
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: []
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  spender: { kind: actor, ref: carol }
  from: { kind: actor, ref: alice }
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: "0" }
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
  events:
    required:
      - event: transfer
        topics: [{ kind: literal, value: transfer }, { kind: actor, ref: alice }, { kind: actor, ref: bob }]
        data: [{ kind: literal, value: "0" }]
    forbidden: []
  invariants: []
assertions: []
rationale: Zero is an amount like any other.
references: []
