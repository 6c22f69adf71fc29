failures:
  - id: missing-authorization
    category: missing_authorization
    summary: Nobody signed.
    methods: [approve, transfer, transfer-from, burn, burn-from]
    trigger: The call comes without any signature.
    expected: { outcome: failure, signal: either, state_effect: reverted, events_emitted: none }
    error_codes: { policy: semantic_only, allowed: [] }
    rationale: Tokens move only with the consent of their holder or a spender.

  - id: wrong-actor
    category: wrong_actor
    summary: Only others signed.
    methods: [approve, transfer, transfer-from, burn, burn-from]
    trigger: The signers lack the one whose consent is needed.
    expected: { outcome: failure, signal: either, state_effect: reverted, events_emitted: none }
    error_codes: { policy: semantic_only, allowed: [] }
    rationale: A recipient or a bystander cannot consent for anyone.

  - id: invalid-amount
    category: invalid_amount
    summary: The amount is negative.
    methods: [approve, transfer, transfer-from, burn, burn-from]
    trigger: The amount is below 0.
    expected: { outcome: failure, signal: either, state_effect: reverted, events_emitted: none }
    error_codes: { policy: semantic_only, allowed: [] }
    rationale: A negative transfer would take from the recipient, who did not sign.

  - id: insufficient-balance
    category: insufficient_balance
    summary: The holder has too little.
    methods: [transfer, transfer-from, burn, burn-from]
    trigger: The amount is above the holder's balance.
    expected: { outcome: failure, signal: either, state_effect: reverted, events_emitted: none }
    error_codes: { policy: semantic_only, allowed: [] }
    rationale: A token gives no credit.

  - id: balance-overflow
    category: arithmetic_overflow
    summary: The recipient has no room.
    methods: [transfer, transfer-from]
    trigger: The recipient's new balance would not fit in i128.
    expected: { outcome: failure, signal: either, state_effect: reverted, events_emitted: none }
    error_codes: { policy: semantic_only, allowed: [] }
    rationale: A balance that wrapped round would be negative.

  - id: insufficient-allowance
    category: insufficient_allowance
    summary: The spender is allowed too little.
    methods: [transfer-from, burn-from]
    trigger: The amount is above the allowance, which is 0 once it has expired.
    expected: { outcome: failure, signal: either, state_effect: reverted, events_emitted: none }
    error_codes: { policy: semantic_only, allowed: [] }
    rationale: The allowance is all that protects the holder.

  - id: invalid-live-until-ledger
    category: invalid_argument
    summary: The allowance would have expired already.
    methods: [approve]
    trigger: The amount is above 0, and the last ledger is before the current one.
    expected: { outcome: failure, signal: either, state_effect: reverted, events_emitted: none }
    error_codes: { policy: semantic_only, allowed: [] }
    rationale: Such an allowance could never be used.
