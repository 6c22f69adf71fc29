invariants:
  - id: transfers-keep-the-supply
    title: Transfers keep the supply
    kind: conservation
    severity: error
    summary: A transfer neither makes nor destroys tokens.
    scope: { methods: [transfer, transfer-from], outcomes: [success] }
    resource: balances
    rationale: Only a mint or a burn changes the supply, and each has its event.

  - id: balances-are-not-negative
    title: Balances are not negative
    kind: bounds
    severity: error
    summary: No balance is ever below zero.
    scope: { methods: ["*"], outcomes: [success, failure] }
    resource: balances
    predicate:
      kind: greater_or_equal
      left: { kind: resource_member }
      right: { kind: literal, value: 0 }
    rationale: A token gives no credit.

  - id: allowances-are-not-negative
    title: Allowances are not negative
    kind: bounds
    severity: error
    summary: No allowance is ever below zero.
    scope: { methods: ["*"], outcomes: [success, failure] }
    resource: allowances
    predicate:
      kind: greater_or_equal
      left: { kind: resource_member }
      right: { kind: literal, value: 0 }
    rationale: A spender never owes a holder anything.

  - id: refusals-change-nothing
    title: Refusals change nothing
    kind: state_unchanged
    severity: error
    summary: A refused call leaves every read as it was.
    scope: { methods: ["*"], outcomes: [failure] }
    rationale: A caller who is refused must be able to try again.

  - id: reads-change-nothing
    title: Reads change nothing
    kind: state_unchanged
    severity: error
    summary: A read leaves every read as it was.
    scope: { methods: [allowance, balance, decimals, name, symbol], outcomes: [success] }
    rationale: Anyone may read, without a signature.
