<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class PurchaseClasses extends \Sudte\BaseResource
{
    /**
     * The default classes: the account's, then each supplier's.
     * @return array<string, mixed> DefaultClassesList
     */
    public function list(): array
    {
        return $this->caller->call('GET /v1/purchase-classes', []);
    }

    /**
     * Set or remove the default classes of the account or of a supplier.
     * @param array<string, mixed> $body
     * @return array<string, mixed> DefaultClassesList
     */
    public function set(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/purchase-classes', [], body: $body, idempotencyKey: $idempotencyKey);
    }
}
