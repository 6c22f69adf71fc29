id: transfer-from-unsigned
profile: token
profile_version: "1.0"
title: The wrong signature
description: Alice signs in the place of Carol, the spender.
kind: authorization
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
  to: { kind: actor, ref: bob }
  amount: { kind: literal, value: "250" }
authorization: { actors: [alice], expected: rejected, substituted_for: [carol] }
expected:
  outcome: failure
  failure: wrong-actor
  state_assertions: []
  events: { required: [], forbidden: [transfer] }
  invariants: []
assertions: []
rationale: Only the spender uses an allowance.
references: []
