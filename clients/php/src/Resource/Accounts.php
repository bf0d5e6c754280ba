<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Accounts extends \Sudte\BaseResource
{
    /**
     * Add an issuer.
     * @param array<string, mixed> $body AccountSettings
     * @return array<string, mixed> AccountWithKeys
     */
    public function create(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/accounts', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * The issuers and their health.
     * @param array<string, mixed> $query q, health, suspended, order, limit, starting_after
     * @return array<string, mixed> IssuerAccountList
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/accounts', [], query: $query);
    }

    /**
     * The issuers and their health, row by row through every page.
     * @param array<string, mixed> $query q, health, suspended, order, limit, starting_after
     * @return \Generator<int, array<string, mixed>> IssuerAccount
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/accounts', [], query: $query);
    }

    /**
     * One issuer and its health.
     * @return array<string, mixed> IssuerAccount
     */
    public function get(string $id): array
    {
        return $this->caller->call('GET /v1/accounts/{id}', [$id]);
    }

    /**
     * Change the issuer's data, establishments or credentials.
     * @param array<string, mixed> $body AccountSettings
     * @return array<string, mixed> AccountWithKeys
     */
    public function update(string $id, array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/accounts/{id}', [$id], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * Stop an issuer's new documents.
     * @return array<string, mixed> IssuerAccount
     */
    public function suspend(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/accounts/{id}/suspend', [$id], idempotencyKey: $idempotencyKey);
    }

    /**
     * Let a suspended issuer issue again.
     * @return array<string, mixed> IssuerAccount
     */
    public function resume(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/accounts/{id}/resume', [$id], idempotencyKey: $idempotencyKey);
    }

    /**
     * Try the certificate and the log-in to MH.
     * @return array<string, mixed> FindingList
     */
    public function doctor(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/accounts/{id}/doctor', [$id], idempotencyKey: $idempotencyKey);
    }

    /**
     * The next control numbers.
     * @param array<string, mixed> $query environment
     * @return array<string, mixed> SequenceList
     */
    public function sequences(string $id, array $query = []): array
    {
        return $this->caller->call('GET /v1/accounts/{id}/sequences', [$id], query: $query);
    }

    /**
     * Raise a sequence.
     * @param array<string, mixed> $body SequenceRequest
     * @return array<string, mixed> Sequence
     */
    public function setSequence(string $id, array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call(
            'POST /v1/accounts/{id}/sequences',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
        );
    }

    /**
     * How far the certification has come.
     * @return array<string, mixed> Certification
     */
    public function certification(string $id): array
    {
        return $this->caller->call('GET /v1/accounts/{id}/certification', [$id]);
    }

    /**
     * Send the tests that MH asks of a new issuer.
     * @param array<string, mixed> $body CertificationRequest
     * @return array<string, mixed> Certification
     */
    public function certify(string $id, array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call(
            'POST /v1/accounts/{id}/certification',
            [$id],
            body: $body,
            idempotencyKey: $idempotencyKey,
        );
    }

    /**
     * Stop the certification.
     * @return array<string, mixed> Certification
     */
    public function stopCertification(string $id, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/accounts/{id}/certification/stop', [$id], idempotencyKey: $idempotencyKey);
    }

    /**
     * All that an issuer needs to leave.
     * @param array<string, mixed> $query environment, month
     */
    public function export(string $id, array $query = []): string
    {
        return $this->caller->call('GET /v1/accounts/{id}/export', [$id], query: $query, gives: 'file');
    }

    /**
     * Who wrote what.
     * @param array<string, mixed> $query environment, actor, object_id, action, from, to, limit, starting_after
     * @return array<string, mixed> AuditList
     */
    public function listAudit(string $id, array $query = []): array
    {
        return $this->caller->call('GET /v1/accounts/{id}/audit', [$id], query: $query);
    }

    /**
     * Who wrote what, row by row through every page.
     * @param array<string, mixed> $query environment, actor, object_id, action, from, to, limit, starting_after
     * @return \Generator<int, array<string, mixed>> AuditEntry
     */
    public function iterateAudit(string $id, array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/accounts/{id}/audit', [$id], query: $query);
    }

    /**
     * What operators and commands did, in any account.
     * @param array<string, mixed> $query actor, object_id, action, from, to, limit, starting_after
     * @return array<string, mixed> AuditList
     */
    public function listOperatorAudit(array $query = []): array
    {
        return $this->caller->call('GET /v1/accounts/audit', [], query: $query);
    }

    /**
     * What operators and commands did, in any account, row by row through every page.
     * @param array<string, mixed> $query actor, object_id, action, from, to, limit, starting_after
     * @return \Generator<int, array<string, mixed>> AuditEntry
     */
    public function iterateOperatorAudit(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/accounts/audit', [], query: $query);
    }

    /**
     * Make an API key.
     * @param array<string, mixed> $body KeyRequest
     * @return array<string, mixed> ApiKeyWithSecret
     */
    public function createKey(string $id, array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/accounts/{id}/keys', [$id], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * The API keys.
     * @param array<string, mixed> $query environment, limit, starting_after
     * @return array<string, mixed> ApiKeyList
     */
    public function listKeys(string $id, array $query = []): array
    {
        return $this->caller->call('GET /v1/accounts/{id}/keys', [$id], query: $query);
    }

    /**
     * The API keys, row by row through every page.
     * @param array<string, mixed> $query environment, limit, starting_after
     * @return \Generator<int, array<string, mixed>> ApiKey
     */
    public function iterateKeys(string $id, array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/accounts/{id}/keys', [$id], query: $query);
    }

    /** Revoke an API key. */
    public function deleteKey(string $id, string $keyId): void
    {
        $this->caller->call('DELETE /v1/accounts/{id}/keys/{key_id}', [$id, $keyId], gives: 'none');
    }
}
