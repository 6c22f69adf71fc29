id: approve-nothing
profile: token
profile_version: "1.0"
title: A revocation
description: Alice allows Carol 0 until ledger 0.
kind: boundary
method: approve
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: [{ from: alice, spender: carol, amount: "600", live_until_ledger: 1050 }]
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  from: { kind: actor, ref: alice }
  spender: { kind: actor, ref: carol }
  amount: { kind: literal, value: "0" }
  live_until_ledger: { kind: literal, value: 0 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: success
  state_assertions:
    - id: allowance-left
      resource: { kind: allowance, from: alice, spender: carol }
      predicate:
        kind: equal
        left: { kind: read, method: allowance, args: [{ kind: actor, ref: alice }, { kind: actor, ref: carol }] }
        right: { kind: literal, value: "0" }
  events:
    required:
      - event: approve
        topics: [{ kind: literal, value: approve }, { kind: actor, ref: alice }, { kind: actor, ref: carol }]
        data: [{ kind: literal, value: "0" }, { kind: literal, value: 0 }]
    forbidden: []
  invariants: []
assertions: []
rationale: Wallets revoke without working out a ledger.
references: []
