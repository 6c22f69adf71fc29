id: approve-unsigned
profile: token
profile_version: "1.0"
title: No signature
description: Nobody signs a call on Alice's tokens.
kind: authorization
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
  live_until_ledger: { kind: literal, value: 1100 }
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure: missing-authorization
  state_assertions: []
  events: { required: [], forbidden: [approve] }
  invariants: []
assertions: []
rationale: Only the holder disposes of a balance.
references: []
