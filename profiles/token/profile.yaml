estamora_spec_version: "1.0"

profile:
  id: token
  version: "1.0"
  title: SEP-41 token
  status: experimental
  summary: The ten methods of a Soroban token, with exactly one right outcome for every call.
  description: >-
    A call that lacks its signature, has a negative amount, goes beyond a balance or an allowance, or approves for the
    past is refused and has no effect. Every other call succeeds, changes exactly what it says, and emits one event.
  license: MIT
  specification:
    name: SEP-0041
    title: Soroban Token Interface
    version: "0.5.1"
    status: draft
    url: https://github.com/stellar/stellar-protocol/blob/master/ecosystem/sep-0041.md
    updated: "2026-08-03"
  maintainers: [samewise]
  compatibility:
    interface: full
    notes:
      - A token may have further methods, further events, and further topics and fields in these events.
      - A token that takes fees, or that is paused or has frozen one of the actors, does not pass.
  provenance:
    source: composite
    derived_from: SEP-41, and the Stellar Asset Contract where the standard is silent
    interpretation_notes:
      - The standard does not speak of negative amounts. They are refused, as the Stellar Asset Contract refuses them.
      - An amount of 0 succeeds and is announced. It needs its signature, and no balance or allowance.
      - A transfer to the holder succeeds and is announced. It needs the balance, and any allowance, like any other.
      - A holder who is also the spender needs an allowance like anyone else.
      - Even the largest allowance falls when it is spent.
      - The network limits how far ahead an allowance may end. The standard does not, and neither does this profile.

includes:
  methods: methods.yaml
  authorization: authorization.yaml
  events: events.yaml
  behavior: behavior.yaml
  invariants: invariants.yaml
  failures: failures.yaml
  vectors: [allowance, approve, balance, burn, burn-from, decimals, name, symbol, transfer, transfer-from]
  shared_vectors: []
