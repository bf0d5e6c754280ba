<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Batches extends \Sudte\BaseResource
{
    /**
     * Issue the sales of a sheet.
     * @return array<string, mixed> Batch
     */
    public function create(string $file, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/batches', [], file: $file, idempotencyKey: $idempotencyKey);
    }

    /**
     * The sheets that were sent, last first.
     * @param array<string, mixed> $query limit, starting_after
     * @return array<string, mixed>
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/batches', [], query: $query);
    }

    /**
     * The sheets that were sent, last first, row by row through every page.
     * @param array<string, mixed> $query limit, starting_after
     * @return \Generator<int, array<string, mixed>> Batch
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/batches', [], query: $query);
    }

    /**
     * Check and total a sheet.
     * @return array<string, mixed> BatchPreview
     */
    public function preview(string $file, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/batches/preview', [], file: $file, idempotencyKey: $idempotencyKey);
    }

    /**
     * An empty sheet of sales.
     * @param array<string, mixed> $query format
     */
    public function getTemplate(array $query = []): string
    {
        return $this->caller->call('GET /v1/batches/template', [], query: $query, gives: 'file');
    }

    /**
     * A sheet's progress, and its sales.
     * @param array<string, mixed> $query sales
     * @return array<string, mixed> Batch
     */
    public function get(string $id, array $query = []): array
    {
        return $this->caller->call('GET /v1/batches/{id}', [$id], query: $query);
    }
}
