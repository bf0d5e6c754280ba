<?php

// Generated from data/openapi by ./dev clients. Do not edit.

declare(strict_types=1);

namespace Sudte\Resource;

final class Products extends \Sudte\BaseResource
{
    /**
     * Save a product.
     * @param array<string, mixed> $body ProductMembers
     * @return array<string, mixed> SavedProduct
     */
    public function create(array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/products', [], body: $body, idempotencyKey: $idempotencyKey);
    }

    /**
     * The saved products, by name.
     * @param array<string, mixed> $query q, code, archived, limit, starting_after
     * @return array<string, mixed>
     */
    public function list(array $query = []): array
    {
        return $this->caller->call('GET /v1/products', [], query: $query);
    }

    /**
     * The saved products, by name, row by row through every page.
     * @param array<string, mixed> $query q, code, archived, limit, starting_after
     * @return \Generator<int, array<string, mixed>> SavedProduct
     */
    public function iterate(array $query = []): \Generator
    {
        return $this->caller->iterate('GET /v1/products', [], query: $query);
    }

    /**
     * An empty sheet of products.
     * @param array<string, mixed> $query format
     */
    public function getTemplate(array $query = []): string
    {
        return $this->caller->call('GET /v1/products/template', [], query: $query, gives: 'file');
    }

    /**
     * Save or change the products of a sheet.
     * @return array<string, mixed> LoadReport
     */
    public function load(string $file, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/products/load', [], file: $file, idempotencyKey: $idempotencyKey);
    }

    /**
     * What loading a sheet of products would do.
     * @return array<string, mixed> LoadReport
     */
    public function previewLoad(string $file, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/products/load/preview', [], file: $file, idempotencyKey: $idempotencyKey);
    }

    /**
     * One product.
     * @return array<string, mixed> SavedProduct
     */
    public function get(string $id): array
    {
        return $this->caller->call('GET /v1/products/{id}', [$id]);
    }

    /**
     * Change a product.
     * @param array<string, mixed> $body ProductMembers
     * @return array<string, mixed> SavedProduct
     */
    public function update(string $id, array $body, ?string $idempotencyKey = null): array
    {
        return $this->caller->call('POST /v1/products/{id}', [$id], body: $body, idempotencyKey: $idempotencyKey);
    }

    /** Archive a product. */
    public function archive(string $id): void
    {
        $this->caller->call('DELETE /v1/products/{id}', [$id], gives: 'none');
    }
}
