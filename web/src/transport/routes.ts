/** Finds a request's route in the generated `Routes`, so that a wrong path or body fails to compile. */
import type { Routes } from "../wire";
import type { ApiRequest } from "./interface";

export type Method = ApiRequest["method"];

/** Compares two paths, one segment at a time. In `Pattern`, `*` stands for any one segment. */
type Matches<Given, Pattern> = Pattern extends `${infer Head}/${infer Rest}`
  ? Given extends `${infer GivenHead}/${infer GivenRest}`
    ? [Matches<GivenHead, Head>, Matches<GivenRest, Rest>] extends [true, true]
      ? true
      : false
    : false
  : Given extends `${string}/${string}`
    ? false
    : Pattern extends "*" | Given
      ? Pattern extends "*"
        ? true
        : string extends Given
          ? false
          : true
      : false;

type WithoutQuery<Path> = Path extends `${infer Plain}?${string}` ? Plain : Path;

type RouteOf<M extends Method, Path extends string> = {
  [Name in keyof Routes]: true extends Matches<WithoutQuery<`${M} ${Path}`>, Name>
    ? Routes[Name]
    : never;
}[keyof Routes];

/** Intersect a path's type with this, and the path compiles only if it has a route. */
export type Routed<M extends Method, Path extends string> = [RouteOf<M, Path>] extends [never]
  ? { noSuchRoute: `${M} ${Path}` }
  : unknown;

export type Answer<M extends Method, Path extends string> =
  RouteOf<M, Path> extends { answer: infer T } ? T : never;

/** A file may stand in for the JSON that it holds. */
export type Body<Path extends string> =
  (RouteOf<"POST", Path> extends { body: infer T } ? T : never) | Blob;

/** A request to the route at `Path`. */
export type RouteRequest<M extends Method, Path extends string> = Omit<ApiRequest, "body"> & {
  method: M;
  path: Path & Routed<M, Path>;
  body?: M extends "POST" ? Body<Path> : never;
};
