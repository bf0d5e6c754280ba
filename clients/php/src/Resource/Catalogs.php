<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Catalogs extends \Sudte\BaseResource
{
    /**
     * The names of MH's catalogs.
     * @return array<string, mixed>
     */
    public function list(): array
    {
        return $this->caller->call('GET /v1/catalogs', []);
    }

    /**
     * A catalog's rows.
     * @param array<string, mixed> $query q, department, limit
     * @return array<string, mixed>
     */
    public function search(string $name, array $query = []): array
    {
        return $this->caller->call('GET /v1/catalogs/{name}', [$name], query: $query);
    }

    /**
     * The types that can be issued.
     * @return array<string, mixed>
     */
    public function documentTypes(): array
    {
        return $this->caller->call('GET /v1/document-types', []);
    }
}
