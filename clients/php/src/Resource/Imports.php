<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Imports extends \Sudte\BaseResource
{
    /**
     * Take in a DTE file, or a zip of them.
     * @return array<string, mixed>
     */
    public function create(string $file, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/imports', [], file: $file, idempotencyKey: $idempotencyKey);
    }
}
