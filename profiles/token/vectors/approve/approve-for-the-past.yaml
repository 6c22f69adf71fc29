id: approve-for-the-past
profile: token
profile_version: "1.0"
title: An approval that has ended
description: Alice allows Carol 250 until the previous ledger.
kind: negative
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
  amount: { kind: literal, value: "250" }
  live_until_ledger: { kind: literal, value: 999 }
authorization: { actors: [alice], expected: accepted }
expected:
  outcome: failure
  failure: invalid-live-until-ledger
  state_assertions: []
  events: { required: [], forbidden: [approve] }
  invariants: []
assertions: []
rationale: Such an allowance could never be used.
references: []
