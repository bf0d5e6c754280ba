<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Account extends \Sudte\BaseResource
{
    /**
     * Change the issuer's data, establishments or credentials.
     * @param array<string, mixed> $body AccountSettings
     * @return array<string, mixed> AccountWithKeys
     */
    public function update(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/account', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * The issuer and the environment that the API key names.
     * @return array<string, mixed> Account
     */
    public function get(): array
    {
        return $this->caller->call('GET /v1/account', []);
    }

    /**
     * The logo.
     * @param array<string, mixed> $query establishment
     */
    public function logo(array $query = []): string
    {
        return $this->caller->call('GET /v1/account/logo', [], query: $query, gives: 'file');
    }

    /**
     * Try the certificate and the log-in to MH.
     * @return array<string, mixed> FindingList
     */
    public function doctor(?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/account/doctor', [], idempotencyKey: $idempotencyKey);
    }

    /**
     * The next control numbers.
     * @return array<string, mixed> SequenceList
     */
    public function sequences(): array
    {
        return $this->caller->call('GET /v1/account/sequences', []);
    }

    /**
     * Raise a sequence.
     * @param array<string, mixed> $body SequenceRequest
     * @return array<string, mixed> Sequence
     */
    public function setSequence(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/account/sequences', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * How far the certification has come.
     * @return array<string, mixed> Certification
     */
    public function certification(): array
    {
        return $this->caller->call('GET /v1/account/certification', []);
    }

    /**
     * Send the tests that MH asks of a new issuer.
     * @param array<string, mixed> $body CertificationRequest
     * @return array<string, mixed> Certification
     */
    public function certify(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/account/certification', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * Stop the certification.
     * @return array<string, mixed> Certification
     */
    public function stopCertification(?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/account/certification/stop', [], idempotencyKey: $idempotencyKey);
    }

    /**
     * All that an issuer needs to leave.
     * @param array<string, mixed> $query month
     */
    public function export(array $query = []): string
    {
        return $this->caller->call('GET /v1/account/export', [], query: $query, gives: 'file');
    }
}
