export { dealPosition } from '@/core/deal';
export { shortestLine } from '@/solver/solve';
export { findVerdict } from '@/solver/verdict';
