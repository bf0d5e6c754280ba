<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Audit extends \Sudte\BaseResource
{
    /**
     * Who wrote what.
     * @param array<string, mixed> $query actor, object_id, action, from, to, limit, starting_after
     * @return array<string, mixed> AuditList
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/audit', [], query: $query);
    }

    /**
     * Who wrote what, row by row through every page.
     * @param array<string, mixed> $query actor, object_id, action, from, to, limit, starting_after
     * @return \Generator<int, array<string, mixed>> AuditEntry
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/audit', [], query: $query);
    }
}
