behaviors:
  - id: transfer-moves-the-amount
    summary: Exactly the amount goes from one holder to another.
    method: transfer
    kind: success
    preconditions:
      - kind: greater_or_equal
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: greater_or_equal
        left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        right: { kind: input, name: amount }
      - kind: not_equal
        left: { kind: input, name: from }
        right: { kind: input, name: to }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right:
          kind: arithmetic
          op: "-"
          operands:
            - { kind: literal, value: "170141183460469231731687303715884105727" }
            - { kind: read, method: balance, args: [{ kind: input, name: to }] }
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        direction: decrease
        by: { kind: input, name: amount }
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: to }] }
        direction: increase
        by: { kind: input, name: amount }
    expect_failures: []
    expect_events: [transfer]
    forbid_events: [approve, burn, mint, clawback]
    invariants: [transfers-keep-the-supply]

  - id: transfer-to-the-holder-moves-nothing
    summary: A transfer to the holder leaves the balance as it was.
    method: transfer
    kind: success
    preconditions:
      - kind: greater_or_equal
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: greater_or_equal
        left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        right: { kind: input, name: amount }
      - kind: equal
        left: { kind: input, name: from }
        right: { kind: input, name: to }
    postconditions:
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
    expect_failures: []
    expect_events: [transfer]
    forbid_events: [approve, burn, mint, clawback]
    invariants: [transfers-keep-the-supply]

  - id: transfer-beyond-a-balance-is-refused
    summary: The holder must have the amount, and the recipient's new balance must fit in i128.
    method: transfer
    kind: failure
    preconditions:
      - kind: any_of
        predicates:
          - kind: less_than
            left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
            right: { kind: input, name: amount }
          - kind: all_of
            predicates:
              - kind: not_equal
                left: { kind: input, name: from }
                right: { kind: input, name: to }
              - kind: greater_than
                left: { kind: input, name: amount }
                right:
                  kind: arithmetic
                  op: "-"
                  operands:
                    - { kind: literal, value: "170141183460469231731687303715884105727" }
                    - { kind: read, method: balance, args: [{ kind: input, name: to }] }
    postconditions: []
    expect_failures: [insufficient-balance, balance-overflow]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: transfer-below-zero-is-refused
    summary: An amount is never negative.
    method: transfer
    kind: failure
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
    postconditions: []
    expect_failures: [invalid-amount]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: transfer-unsigned-is-refused
    summary: A call that the holder did not sign has no effect.
    method: transfer
    kind: failure
    preconditions: []
    postconditions: []
    expect_failures: [missing-authorization, wrong-actor]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: transfer-from-moves-the-amount
    summary: Exactly the amount goes from one holder to another, and uses up as much of the allowance.
    method: transfer-from
    kind: success
    preconditions:
      - kind: greater_or_equal
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: greater_or_equal
        left: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        right: { kind: input, name: amount }
      - kind: greater_or_equal
        left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        right: { kind: input, name: amount }
      - kind: not_equal
        left: { kind: input, name: from }
        right: { kind: input, name: to }
      - kind: less_or_equal
        left: { kind: input, name: amount }
        right:
          kind: arithmetic
          op: "-"
          operands:
            - { kind: literal, value: "170141183460469231731687303715884105727" }
            - { kind: read, method: balance, args: [{ kind: input, name: to }] }
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        direction: decrease
        by: { kind: input, name: amount }
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: to }] }
        direction: increase
        by: { kind: input, name: amount }
      - kind: delta
        target: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        direction: decrease
        by: { kind: input, name: amount }
    expect_failures: []
    expect_events: [transfer]
    forbid_events: [approve, burn, mint, clawback]
    invariants: [transfers-keep-the-supply]

  - id: transfer-from-to-the-holder-moves-nothing
    summary: A transfer to the holder leaves the balance as it was, and still uses up the allowance.
    method: transfer-from
    kind: success
    preconditions:
      - kind: greater_or_equal
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: greater_or_equal
        left: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        right: { kind: input, name: amount }
      - kind: greater_or_equal
        left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        right: { kind: input, name: amount }
      - kind: equal
        left: { kind: input, name: from }
        right: { kind: input, name: to }
    postconditions:
      - kind: unchanged
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
      - kind: delta
        target: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        direction: decrease
        by: { kind: input, name: amount }
    expect_failures: []
    expect_events: [transfer]
    forbid_events: [approve, burn, mint, clawback]
    invariants: [transfers-keep-the-supply]

  - id: transfer-from-beyond-a-balance-is-refused
    summary: The holder must have the amount, and the recipient's new balance must fit in i128.
    method: transfer-from
    kind: failure
    preconditions:
      - kind: any_of
        predicates:
          - kind: less_than
            left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
            right: { kind: input, name: amount }
          - kind: all_of
            predicates:
              - kind: not_equal
                left: { kind: input, name: from }
                right: { kind: input, name: to }
              - kind: greater_than
                left: { kind: input, name: amount }
                right:
                  kind: arithmetic
                  op: "-"
                  operands:
                    - { kind: literal, value: "170141183460469231731687303715884105727" }
                    - { kind: read, method: balance, args: [{ kind: input, name: to }] }
    postconditions: []
    expect_failures: [insufficient-balance, balance-overflow]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: transfer-from-beyond-the-allowance-is-refused
    summary: The spender must have been allowed the amount, even if the spender is the holder.
    method: transfer-from
    kind: failure
    preconditions:
      - kind: less_than
        left: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        right: { kind: input, name: amount }
    postconditions: []
    expect_failures: [insufficient-allowance]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: transfer-from-after-the-expiry-is-refused
    summary: Nothing of an allowance can be spent after its last ledger.
    method: transfer-from
    kind: failure
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: less_than
        left: { kind: allowance_expiry, from: { kind: input, name: from }, spender: { kind: input, name: spender } }
        right: { kind: ledger_sequence }
    postconditions: []
    expect_failures: [insufficient-allowance]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: transfer-from-below-zero-is-refused
    summary: An amount is never negative.
    method: transfer-from
    kind: failure
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
    postconditions: []
    expect_failures: [invalid-amount]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: transfer-from-unsigned-is-refused
    summary: A call that the spender did not sign has no effect.
    method: transfer-from
    kind: failure
    preconditions: []
    postconditions: []
    expect_failures: [missing-authorization, wrong-actor]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: burn-destroys-the-amount
    summary: Exactly the amount leaves the holder and goes to nobody.
    method: burn
    kind: success
    preconditions:
      - kind: greater_or_equal
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: greater_or_equal
        left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        right: { kind: input, name: amount }
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        direction: decrease
        by: { kind: input, name: amount }
      - kind: delta
        target: { kind: sum, over: balances }
        direction: decrease
        by: { kind: input, name: amount }
    expect_failures: []
    expect_events: [burn]
    forbid_events: [transfer, approve, mint, clawback]
    invariants: []

  - id: burn-beyond-the-balance-is-refused
    summary: The holder must have the amount.
    method: burn
    kind: failure
    preconditions:
      - kind: less_than
        left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        right: { kind: input, name: amount }
    postconditions: []
    expect_failures: [insufficient-balance]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: burn-below-zero-is-refused
    summary: An amount is never negative.
    method: burn
    kind: failure
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
    postconditions: []
    expect_failures: [invalid-amount]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: burn-unsigned-is-refused
    summary: A call that the holder did not sign has no effect.
    method: burn
    kind: failure
    preconditions: []
    postconditions: []
    expect_failures: [missing-authorization, wrong-actor]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: burn-from-destroys-the-amount
    summary: Exactly the amount leaves the holder and goes to nobody, and uses up as much of the allowance.
    method: burn-from
    kind: success
    preconditions:
      - kind: greater_or_equal
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: greater_or_equal
        left: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        right: { kind: input, name: amount }
      - kind: greater_or_equal
        left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        right: { kind: input, name: amount }
    postconditions:
      - kind: delta
        target: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        direction: decrease
        by: { kind: input, name: amount }
      - kind: delta
        target: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        direction: decrease
        by: { kind: input, name: amount }
      - kind: delta
        target: { kind: sum, over: balances }
        direction: decrease
        by: { kind: input, name: amount }
    expect_failures: []
    expect_events: [burn]
    forbid_events: [transfer, approve, mint, clawback]
    invariants: []

  - id: burn-from-beyond-the-balance-is-refused
    summary: The holder must have the amount.
    method: burn-from
    kind: failure
    preconditions:
      - kind: less_than
        left: { kind: read, method: balance, args: [{ kind: input, name: from }] }
        right: { kind: input, name: amount }
    postconditions: []
    expect_failures: [insufficient-balance]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: burn-from-beyond-the-allowance-is-refused
    summary: The spender must have been allowed the amount, even if the spender is the holder.
    method: burn-from
    kind: failure
    preconditions:
      - kind: less_than
        left: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        right: { kind: input, name: amount }
    postconditions: []
    expect_failures: [insufficient-allowance]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: burn-from-after-the-expiry-is-refused
    summary: Nothing of an allowance can be spent after its last ledger.
    method: burn-from
    kind: failure
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: less_than
        left: { kind: allowance_expiry, from: { kind: input, name: from }, spender: { kind: input, name: spender } }
        right: { kind: ledger_sequence }
    postconditions: []
    expect_failures: [insufficient-allowance]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: burn-from-below-zero-is-refused
    summary: An amount is never negative.
    method: burn-from
    kind: failure
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
    postconditions: []
    expect_failures: [invalid-amount]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: burn-from-unsigned-is-refused
    summary: A call that the spender did not sign has no effect.
    method: burn-from
    kind: failure
    preconditions: []
    postconditions: []
    expect_failures: [missing-authorization, wrong-actor]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: approve-sets-the-allowance
    summary: The amount replaces whatever was allowed before, and may exceed the balance.
    method: approve
    kind: success
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: greater_or_equal
        left: { kind: input, name: live_until_ledger }
        right: { kind: ledger_sequence }
    postconditions:
      - kind: equal
        left: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        right: { kind: input, name: amount }
      - kind: unchanged
        target: { kind: sum, over: balances }
    expect_failures: []
    expect_events: [approve]
    forbid_events: [transfer, burn, mint, clawback]
    invariants: []

  - id: approve-of-zero-revokes
    summary: An amount of 0 ends the allowance, whatever its last ledger.
    method: approve
    kind: success
    preconditions:
      - kind: equal
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
    postconditions:
      - kind: equal
        left: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        right: { kind: input, name: amount }
      - kind: unchanged
        target: { kind: sum, over: balances }
    expect_failures: []
    expect_events: [approve]
    forbid_events: [transfer, burn, mint, clawback]
    invariants: []

  - id: approve-for-the-past-is-refused
    summary: An allowance above 0 must live in the current ledger at least.
    method: approve
    kind: failure
    preconditions:
      - kind: greater_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
      - kind: less_than
        left: { kind: input, name: live_until_ledger }
        right: { kind: ledger_sequence }
    postconditions: []
    expect_failures: [invalid-live-until-ledger]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: approve-below-zero-is-refused
    summary: An amount is never negative.
    method: approve
    kind: failure
    preconditions:
      - kind: less_than
        left: { kind: input, name: amount }
        right: { kind: literal, value: 0 }
    postconditions: []
    expect_failures: [invalid-amount]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: approve-unsigned-is-refused
    summary: A call that the holder did not sign has no effect.
    method: approve
    kind: failure
    preconditions: []
    postconditions: []
    expect_failures: [missing-authorization, wrong-actor]
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [refusals-change-nothing]

  - id: balance-only-reads
    summary: Asking for a balance succeeds, changes nothing and announces nothing.
    method: balance
    kind: success
    preconditions: []
    postconditions: []
    expect_failures: []
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [reads-change-nothing]

  - id: allowance-only-reads
    summary: Asking for an allowance succeeds, changes nothing and announces nothing.
    method: allowance
    kind: success
    preconditions: []
    postconditions: []
    expect_failures: []
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [reads-change-nothing]

  - id: allowance-is-zero-after-the-expiry
    summary: An allowance reads as 0 after its last ledger.
    method: allowance
    kind: success
    preconditions:
      - kind: less_than
        left: { kind: allowance_expiry, from: { kind: input, name: from }, spender: { kind: input, name: spender } }
        right: { kind: ledger_sequence }
    postconditions:
      - kind: equal
        left: { kind: read, method: allowance, args: [{ kind: input, name: from }, { kind: input, name: spender }] }
        right: { kind: literal, value: 0 }
    expect_failures: []
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: []

  - id: decimals-only-reads
    summary: Asking for the decimals succeeds, changes nothing and announces nothing.
    method: decimals
    kind: success
    preconditions: []
    postconditions: []
    expect_failures: []
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [reads-change-nothing]

  - id: name-only-reads
    summary: Asking for the name succeeds, changes nothing and announces nothing.
    method: name
    kind: success
    preconditions: []
    postconditions: []
    expect_failures: []
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [reads-change-nothing]

  - id: symbol-only-reads
    summary: Asking for the symbol succeeds, changes nothing and announces nothing.
    method: symbol
    kind: success
    preconditions: []
    postconditions: []
    expect_failures: []
    expect_events: []
    forbid_events: [transfer, approve, burn, mint, clawback]
    invariants: [reads-change-nothing]
