<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Months extends \Sudte\BaseResource
{
    /**
     * A month's status and inputs.
     * @return array<string, mixed> Month
     */
    public function get(string $month): array
    {
        return $this->caller->call('GET /v1/months/{month}', [$month]);
    }

    /**
     * Give the figures that sudte cannot know.
     * @param array<string, mixed> $body
     * @return array<string, mixed> Month
     */
    public function update(string $month, array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/months/{month}', [$month], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * Close a month.
     * @return array<string, mixed> Month
     */
    public function close(string $month, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/months/{month}/close', [$month], idempotencyKey: $idempotencyKey);
    }

    /**
     * Reopen a month.
     * @return array<string, mixed> Month
     */
    public function reopen(string $month, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/months/{month}/reopen', [$month], idempotencyKey: $idempotencyKey);
    }
}
