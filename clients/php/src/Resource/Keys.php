<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Keys extends \Sudte\BaseResource
{
    /**
     * Make an API key.
     * @param array<string, mixed> $body KeyRequest
     * @return array<string, mixed> ApiKeyWithSecret
     */
    public function create(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/keys', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * The API keys.
     * @param array<string, mixed> $query limit, starting_after
     * @return array<string, mixed> ApiKeyList
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/keys', [], query: $query);
    }

    /**
     * The API keys, row by row through every page.
     * @param array<string, mixed> $query limit, starting_after
     * @return \Generator<int, array<string, mixed>> ApiKey
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/keys', [], query: $query);
    }

    /** Revoke an API key. */
    public function delete(string $id): void
    {
        $this->caller->call('DELETE /v1/keys/{id}', [$id], gives: 'none');
    }
}
