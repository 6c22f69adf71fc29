id: balance-of-a-holder
profile: token
profile_version: "1.0"
title: A holder's balance
description: Alice's balance of 1000 is read.
kind: positive
method: balance
tags: []
fixtures:
  actors: [{ name: alice, kind: account }, { name: bob, kind: account }, { name: carol, kind: account }]
  balances: { alice: "1000", bob: "500" }
  allowances: []
  ledger: { sequence: 1000, timestamp: "2026-01-01T12:00:00Z" }
  authorization: {}
inputs:
  id: { kind: actor, ref: alice }
authorization: { actors: [], expected: not_required }
expected:
  outcome: success
  returns: { kind: literal, value: "1000" }
  state_assertions: []
  events: { required: [], forbidden: [] }
  invariants: []
assertions: []
rationale: Anyone may read any balance.
references: []
