id: burn-unsigned
profile: token
profile_version: "1.0"
title: No signature
description: Nobody signs a call on Alice's tokens.
kind: authorization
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
authorization: { actors: [], expected: rejected }
expected:
  outcome: failure
  failure: missing-authorization
  state_assertions: []
  events: { required: [], forbidden: [burn] }
  invariants: []
assertions: []
rationale: Only the holder disposes of a balance.
references: []
