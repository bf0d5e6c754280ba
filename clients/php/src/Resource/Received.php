<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Received extends \Sudte\BaseResource
{
    /**
     * The documents that others issued to the account, last imported first.
     * @param array<string, mixed> $query period, from, to, type, supplier, generation_code, q, deductible, sealed,
     *     invalidated, has_warnings, limit, starting_after
     * @return array<string, mixed> ReceivedList
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/received', [], query: $query);
    }

    /**
     * The documents that others issued to the account, last imported first, row by row through every page.
     * @param array<string, mixed> $query period, from, to, type, supplier, generation_code, q, deductible, sealed,
     *     invalidated, has_warnings, limit, starting_after
     * @return \Generator<int, array<string, mixed>> Received
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/received', [], query: $query);
    }

    /**
     * Change how several are declared: all of them, or none.
     * @param array<string, mixed> $body
     * @return array<string, mixed> ReceivedList
     */
    public function updateMany(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/received', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * One received document, by its id or its generation code.
     * @return array<string, mixed> Received
     */
    public function get(string $id): array
    {
        return $this->caller->call('GET /v1/received/{id}', [$id]);
    }

    /**
     * Change how it is declared.
     * @param array<string, mixed> $body ReceivedChange
     * @return array<string, mixed> Received
     */
    public function update(string $id, array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/received/{id}', [$id], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * The file that brought it, its seal or its invalidation.
     * @param array<string, mixed> $query part
     */
    public function file(string $id, array $query = []): string
    {
        return $this->caller->call('GET /v1/received/{id}/file', [$id], query: $query, gives: 'file');
    }

    /** A legible version. */
    public function pdf(string $id): string
    {
        return $this->caller->call('GET /v1/received/{id}/pdf', [$id], gives: 'file');
    }
}
